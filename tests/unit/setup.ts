import fc from 'fast-check';

// A property that names no seed gets the same inputs on every run too.
fc.configureGlobal({ seed: 1 });
