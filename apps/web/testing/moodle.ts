// The SCORM 1.2 API as Moodle's player behaves, for Jest and for the browser tests.

export type Tracks = Record<string, string>;

/**
 * The API of one visit. `post` takes a commit to the server, which stores it in any mode, and
 * throws where there is no connection. It uses nothing outside itself, so a page can run its text.
 */
export function moodleApi(pupil: string, stored: Tracks, post: (changes: Tracks) => void) {
  const isFinished = /^(completed|passed|failed)$/.test(stored['cmi.core.lesson_status'] ?? '');
  const given: Tracks = {
    'cmi.core.student_id': pupil,
    'cmi.core.lesson_mode': isFinished ? 'review' : 'normal',
    'cmi.core.credit': isFinished ? 'no-credit' : 'credit',
  };
  const posted: Tracks = { 'cmi.core.lesson_status': 'not attempted', ...stored };
  let values: Tracks = {};
  let isOpen = false;
  const count = () =>
    Object.keys(values).filter((name) => /^cmi\.interactions\.\d+\.id$/.test(name)).length;

  function commit() {
    if (!isOpen) return 'false';
    const changes = Object.entries(values).filter(([name, value]) => posted[name] !== value);
    Object.assign(posted, values);
    try {
      post(Object.fromEntries(changes));
    } catch {
      // Moodle hands it to `sendBeacon`, and reports success whatever becomes of it.
    }
    return 'true';
  }

  return {
    LMSInitialize() {
      if (isOpen) return 'false';
      [isOpen, values] = [true, { ...posted }];
      return 'true';
    },
    LMSGetValue(name: string) {
      if (!isOpen) return '';
      return name === 'cmi.interactions._count' ? count() : (given[name] ?? values[name] ?? '');
    },
    LMSSetValue(name: string, value: string) {
      const isScore = name.startsWith('cmi.core.score.');
      const isValid = isScore ? Number(value) >= 0 && Number(value) <= 100 : value.length <= 4096;
      if (!isOpen || !isValid) return 'false';
      // A score is kept as a number, so `67.0` is no change from `67`.
      values[name] = isScore ? String(Number(value)) : value;
      return 'true';
    },
    LMSCommit: commit,
    LMSFinish() {
      const outcome = commit();
      isOpen = false;
      return outcome;
    },
  };
}
