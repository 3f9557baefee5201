/** Node's loader hook. `lib` imports JSON as a bundler allows it, without `with { type: 'json' }`. */
export const load = (url, context, next) =>
  next(url, url.endsWith('.json') ? { ...context, importAttributes: { type: 'json' } } : context);
