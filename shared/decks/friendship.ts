/** What Bachelor is called under its friendship wording. Phones need it, and load no rules. */
export const FRIENDSHIP_TITLE = 'New in Town'
