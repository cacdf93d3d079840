import type { ScreenPart } from '../parts'
import LuncheonTable from './LuncheonTable.vue'

export const luncheonScreen: ScreenPart = {
  screen: LuncheonTable,
  howToPlay: [
    'The Luncheoneer locks in a secret rule, such as “works outdoors”.',
    'Everyone is told how many of the ten people fit it.',
    'Take turns to pick a person and see which side they go to. Talk freely.',
    'When all ten are sorted, agree on a guess at the rule.',
    'Right, and you all win. Out of guesses, and the Luncheoneer wins alone.',
  ],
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
