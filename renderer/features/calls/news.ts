/** What a table's phones and tablet say of its call. */
export const CALL_NEWS = {
  waiting: 'The referee has been called',
  coming: 'A referee is coming',
}
