/** The bundler fills this in from package.json. */
declare const FLOTILLA_VERSION: string;

export const VERSION = FLOTILLA_VERSION;
