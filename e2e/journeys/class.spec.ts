import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import {
  handIn,
  link,
  makeClass,
  paste,
  practise,
  pupilsLink,
  setNewList,
  takeTurn,
  termTable,
  whoAreYou,
} from '../support/classes';
import { button, expectAccessible, onDay, overflow, shown } from '../support/play';
import { expect, test } from '../support/site';

test.use({ host: 'static', actionTimeout: 20_000 });

const SUM = '=1+1';
const BOLD = '<b>Bo</b>';

test('three weeks of a class with two groups, on two tablets and a phone', async ({
  page: teacher,
  newProfile,
}) => {
  test.setTimeout(240_000);
  const [one, two, phone] = [await newProfile(), await newProfile(), await newProfile()];
  const everyone = [teacher, one, two, phone];
  const giveOut = async () => {
    const address = await pupilsLink(teacher);
    await Promise.all([one, two, phone].map((page) => page.goto(address)));
    return address;
  };
  const done = (page: Page) => link(page, 'Done').press('Enter');

  await onDay('2027-01-04', ...everyone);
  await teacher.goto('./');
  await link(teacher, 'Classes and word lists').click();
  await makeClass(teacher, 'Otters', `Red:\nAna\n${BOLD}\nZoë\n\nBlue:\n${SUM}\nDev`);
  await setNewList(teacher, 'Red', 'Red one', ['because', 'friend']);
  await setNewList(teacher, 'Blue', 'Blue one', ['cat', 'ship']);
  const firstLink = await giveOut();
  await expect(button(one, 'Ana')).toBeVisible();
  await expectAccessible(one);
  await Promise.all([
    (async () => {
      await takeTurn(one, 'Ana', 2, { because: 'becuase' });
      await link(one, 'Someone else’s turn').press('Enter');
      await takeTurn(one, SUM, 2);
      await done(one);
    })(),
    (async () => {
      await takeTurn(two, BOLD, 2, { because: '=becos', friend: 'frend' });
      await link(two, 'Someone else’s turn').press('Enter');
      await takeTurn(two, 'Dev', 2, { ship: 'sip' });
      await done(two);
    })(),
    takeTurn(phone, 'Zoë', 2),
  ]);
  await expect(shown(one, 'Waiting on this device: 2 results.')).toBeVisible();
  const [fromOne, fromTwo, fromPhone] = await Promise.all([one, two, phone].map(handIn));
  await expectAccessible(one);

  // A link that was posted in the class's chat.
  const before = await phone.evaluate(() => JSON.stringify(localStorage));
  await phone.goto(fromOne!);
  await expect(phone.getByRole('main')).toContainText('This link is for the teacher.');
  await expect(phone.getByRole('main')).not.toContainText('Ana');
  expect(await phone.evaluate(() => JSON.stringify(localStorage))).toBe(before);

  // The second tablet is forgotten this week.
  await paste(teacher, `${fromOne}\n${fromTwo!.slice(0, -30)}`);
  await expect(shown(teacher, 'Added 2 hand-ins.')).toBeVisible();
  await expect(teacher.getByRole('list', { name: 'Skipped' })).toContainText(
    `Skipped ${BOLD}, on line 2. It was cut short`,
  );
  await teacher.goto(fromPhone!);
  await expect(shown(teacher, 'Added the hand-in by Zoë.')).toBeVisible();
  await expect(teacher.locator('.owing')).toHaveText(`Not done this week: ${BOLD}, Dev`);

  await onDay('2027-01-11', ...everyone);
  await teacher.reload();
  await setNewList(teacher, 'Whole class', 'All two', ['island', 'rhythm']);
  await giveOut();
  await expect(shown(one, 'No results are waiting on this device.')).toBeVisible();
  await expect(shown(two, 'Waiting on this device: 2 results.')).toBeVisible();
  await Promise.all([
    (async () => {
      await takeTurn(one, 'Dev', 2, { rhythm: 'rithm' });
      await done(one);
      await takeTurn(one, 'Dev', 2);
      await done(one);
    })(),
    (async () => {
      await takeTurn(two, 'Ana', 2, { rhythm: 'rythm' });
      await done(two);
    })(),
  ]);
  await paste(teacher, `${await handIn(one)} ${await handIn(two)} ${fromOne}`);
  await expect(shown(teacher, 'Added 5 hand-ins.')).toBeVisible();
  await expect(shown(teacher, '2 hand-ins were already here.')).toBeVisible();

  await onDay('2027-01-18', ...everyone);
  await link(teacher, 'Dev').press('Enter');
  await expect(teacher.getByRole('region', { name: 'Week by week' })).toContainText('1/2, 2/2');
  await expect(teacher.getByRole('definition')).toHaveText(['sip', 'rithm']);
  await teacher.getByLabel('Name').fill('Devi');
  await teacher.getByLabel('Group').selectOption('Red');
  await button(teacher, 'Save the changes').click();
  await expectAccessible(teacher);
  await link(teacher, 'Back to Otters').press('Enter');
  await setNewList(teacher, 'Red', 'Red three', ['weird', 'queue']);
  await giveOut();
  await expect(button(one, 'Devi')).toBeVisible();
  // An old link takes nothing back.
  await one.goto(firstLink);
  await takeTurn(one, 'Devi', 2, { queue: 'cue' });
  await done(one);
  await expect(whoAreYou(phone)).toBeVisible();
  await button(phone, 'Zoë').click();
  await expectAccessible(phone);
  await button(phone, 'Start All two').press('Enter');
  await practise(phone, 2, { island: 'iland' });
  await paste(teacher, `${await handIn(one)}\n${await handIn(phone)}`);
  await expect(shown(teacher, 'Added 2 hand-ins.')).toBeVisible();

  await teacher.setViewportSize({ width: 320, height: 640 });
  await teacher.reload();
  const table = [
    ['Pupil', '18 Jan', '11 Jan', '4 Jan', 'Overall'],
    [`${BOLD} Red`, '–', '–', '0/2', '0%'],
    [`${SUM} Blue`, '', '–', '2/2', '100%'],
    ['Ana Red', '–', '1/2', '1/2', '50%'],
    ['Devi Red', '1/2', '2/2', '1/2', '67%'],
    ['Zoë Red', '–', '1/2', '2/2', '75%'],
  ];
  await expect.poll(() => termTable(teacher)).toEqual(table);
  await expectAccessible(teacher);
  expect((await overflow(teacher)).across).toBe(0);

  const [file] = await Promise.all([
    teacher.waitForEvent('download'),
    button(teacher, 'Download CSV').click(),
  ]);
  const weeks = ['04', '11', '18'].map(
    (day) => `"Right, week of 2027-01-${day}","Asked, week of 2027-01-${day}"`,
  );
  expect((await readFile(await file.path(), 'utf8')).split('\r\n')).toEqual([
    `\ufeff"Pupil","Group","Weeks done","Weeks not done","Per cent right","Missed words",${weeks.join()}`,
    `"${BOLD}","Red",1,2,0,"because (=becos), friend (frend)",0,2,"","","",""`,
    `"'${SUM}","Blue",1,1,100,"",2,2,"","","",""`,
    '"Ana","Red",2,1,50,"because (becuase), rhythm (rythm)",1,2,1,2,"",""',
    '"Devi","Red",3,0,67,"ship (sip), rhythm (rithm), queue (cue)",1,2,2,2,1,2',
    '"Zoë","Red",2,1,75,"island (iland)",2,2,1,2,"",""',
  ]);

  await teacher.emulateMedia({ media: 'print' });
  await expect(teacher.getByRole('main').getByRole('button')).toHaveCount(0);
  expect(await termTable(teacher)).toEqual(table);
  await teacher.emulateMedia({ media: 'screen' });

  await button(teacher, 'Make a list of them').click();
  await expect(shown(teacher, '“Teach again, 18 Jan” is among your lists')).toBeVisible();

  await button(teacher, 'Teacher’s link').click();
  const colleague = await newProfile();
  await onDay('2027-01-18', colleague);
  await colleague.goto(await teacher.getByLabel('The link for a teacher').inputValue());
  await button(colleague, 'Add the class here').click();
  await expect.poll(() => termTable(colleague)).toEqual(table);
  await link(colleague, '4 Jan').press('Enter');
  await expect(colleague.getByRole('heading', { level: 2 })).toHaveText([
    'Red · Red one',
    'Blue · Blue one',
  ]);
  await expectAccessible(colleague);
});
