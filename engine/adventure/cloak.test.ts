import { cloak, CLOAK_YAML } from './testing/examples';
import { lastReply, play } from './testing/stories';
import { viewOf } from './play/view';

const reply = (lines: string) => lastReply(play(cloak, lines));
const state = (lines: string) => play(cloak, lines).state;
const scuffs = (lines: string) => state(lines).counters?.['scuffs'];
const TO_THE_LIT_BAR = 'w; hang cloak on hook; e; s';

test('it credits Roger Firth, in under 100 lines', () => {
  expect(cloak.author).toContain('Roger Firth');
  expect(CLOAK_YAML.split('\n').length).toBeLessThan(100);
});

test('the player starts in the foyer, wearing the cloak', () => {
  expect(state('-').room).toBe('foyer');
  expect(reply('i')).toBe('You are carrying a cloak (worn).');
});

test('north is refused, the cloakroom is west and the bar south', () => {
  expect(state('n').turns).toBe(0);
  expect([state('w').room, state('s').room]).toEqual(['cloakroom', 'bar']);
});

test.each([
  'hang the cloak on the hook',
  'hang up cloak',
  'hang cloak up',
  'hang up the cloak on the peg',
  'put cloak on hook',
  'place the cape onto the brass hook',
  'leave cloak on hook',
  'take off the cloak and hang it on the hook',
  'x hook. put the cloak on it',
])('“%s” hangs it up', (line) => {
  expect(state(`w; ${line}`)).toMatchObject({ carried: [], flags: [], inside: { cloak: 'hook' } });
});

test('it can be dropped in the cloakroom, and nowhere else', () => {
  expect(state('w; drop cloak').carried).toEqual([]);
  for (const lines of ['drop cloak', 'hang up cloak', 's; drop cloak', 'remove cloak; drop all'])
    expect(state(lines).carried).toEqual(['cloak']);
  expect(reply('hang up cloak')).toContain('belongs in a cloakroom');
});

test.each([
  'take cloak from hook; wear it',
  'take cloak off the hook; don cloak',
  'take off cloak; put it on',
  'wear cloak',
])('it is taken and worn again by “%s”', (lines) => {
  expect(reply(`w; hang up cloak; ${lines}; i`)).toBe('You are carrying a cloak (worn).');
});

test('the bar is dark while the player has the cloak, worn or not', () => {
  expect(reply('s')).toContain('pitch dark');
  expect(reply('take off cloak; s')).toContain('pitch dark');
  expect(viewOf(cloak, state('s')).here).toEqual([]);
});

test.each([
  ...['e', 's', 'w', 'up', 'go down', 'jump', 'wait', 'kick wall', 'take all', 'take cloak'],
  ...['drop cloak', 'wear cloak', 'take off cloak', 'eat cloak', 'take message', 'drop hook'],
  ...['open door', 'use message', 'read message', 'read the sawdust'],
])('in the dark, “%s” brings a warning and disturbs the sawdust', (line) => {
  expect(reply(`s; ${line}`)).toContain('Better not do that in the dark');
  expect(state(`s; ${line}`)).toMatchObject({ turns: 2, counters: { scuffs: 1 }, ending: null });
});

test.each([
  ...['n', 'go back', 'look', 'x message', 'x cloak', 'inventory', 'map', 'help', 'hint', 'undo'],
  ...['xyzzy', 'take xyzzy', 'take', 'should i jump?', 'read message?', 'dont jump', 'save'],
])('in the dark, “%s” disturbs nothing', (line) => {
  expect(scuffs(`s; ${line}`)).toBe(0);
});

test('a line stops at the first warning', () => {
  expect(scuffs('s; e 5 times')).toBe(1);
});

test.each(['read message', 'x message', 'look at the message', 'examine sawdust'])(
  'in the light the bar shows a message, and “%s” wins',
  (line) => {
    expect(reply(TO_THE_LIT_BAR)).toContain('a message');
    expect(reply(`${TO_THE_LIT_BAR}; ${line}`)).toContain('YOU WIN');
  },
);

test('reading wins after one disturbance, and loses after two', () => {
  expect(reply(`s; e; n; ${TO_THE_LIT_BAR}; read message`)).toContain('YOU WIN');
  expect(reply(`s; e; jump; n; ${TO_THE_LIT_BAR}; read message`)).toContain('GAME OVER');
});
