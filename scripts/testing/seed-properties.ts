import fc from 'fast-check';

// One seed for every property test, so that a run can be repeated. Set another to explore.
fc.configureGlobal({ seed: Number(process.env['PROPERTY_SEED'] ?? 1) });
