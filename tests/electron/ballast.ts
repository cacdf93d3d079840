/** Takes a database past the size at which it is backed up by a worker. */
export const ADD_BALLAST = `INSERT INTO pictures VALUES ('ballast', 'image/png', zeroblob(5000000))`
