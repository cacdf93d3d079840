import type { ScreenPart } from '../parts'
import LuncheonTable from './LuncheonTable.vue'
import { demonstration } from './demonstration'

export const luncheonScreen: ScreenPart = {
  screen: LuncheonTable,
  demonstration,
  rulings: [
    {
      title: 'Luncheon rulings and house rules',
      lines: [
        'The rule fits 1 to 9 people, and is fixed before the first question.',
        'Nobody is asked about twice. The Luncheoneer judges the guess.',
        'A slip can be corrected. That is logged, and the count is announced again.',
        'House rule: guess before all ten are sorted. A wrong guess is still used up.',
        'House rules: three guesses; “fits” and “does not fit” in place of invitations.',
      ],
    },
  ],
}
