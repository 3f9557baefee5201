// A Mac has no touch to delay, an iPhone no corner to drag, and Safari prints with its own paper and margins.
const HARMLESS = ['css-touch-action', 'css-resize', 'css-paged-media'];

// Checks the CSS against `browserslist` in package.json.
const config = {
  plugins: ['stylelint-no-unsupported-browser-features'],
  rules: {
    'plugin/no-unsupported-browser-features': [true, { ignorePartialSupport: true, ignore: HARMLESS }],
  },
};

export default config;
