/** Takes a database past the size at which it is sealed, and is backed up by the assistant. */
export const ADD_BALLAST = `INSERT INTO pictures VALUES ('ballast', 'image/png', zeroblob(5000000))`
