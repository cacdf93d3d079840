/**
 * What the referee can be asked first. The host asks by refusing with one of these codes. The refusal's
 * message says what is at stake, and any further lines of it are a list.
 */
export const CONFIRMATIONS = {
  confirm: {
    title: 'Reopen heats that have been played?',
    no: 'Leave it as it is',
    yes: 'Reopen them',
  },
  'confirm-drop-heat': {
    title: 'Drop a heat that has begun?',
    no: 'Leave it as it is',
    yes: 'Drop it',
  },
  'confirm-behind-cut': {
    title: 'Change the standings after the cut?',
    no: 'Leave it as it is',
    yes: 'Change the standings',
  },
  'confirm-another-game': {
    title: 'Is this another game?',
    no: 'No, it is the same one',
    yes: 'Yes, count both',
  },
  'confirm-another-person': {
    title: 'Is this somebody else?',
    no: 'No, the same person',
    yes: 'Yes, somebody else',
  },
  'confirm-same-person': {
    title: 'Are they one person?',
    no: 'No, two people',
    yes: 'Yes, one person',
  },
  'confirm-interrupt': { title: 'Interrupt a game?', no: 'Let them play on', yes: 'Interrupt it' },
  'confirm-unpin': { title: 'Remove the table?', no: 'Keep it', yes: 'Remove it' },
  'confirm-drop-report': {
    title: 'Drop a reported result?',
    no: 'Leave it as it is',
    yes: 'Drop it',
  },
  'confirm-drop-correction': {
    title: 'Drop the change to its result?',
    no: 'Leave it as it is',
    yes: 'Drop it, and play on',
  },
} satisfies Record<string, Record<'title' | 'no' | 'yes', string>>

export type Confirmation = keyof typeof CONFIRMATIONS

export function isConfirmation(code: string): code is Confirmation {
  return Object.hasOwn(CONFIRMATIONS, code)
}
