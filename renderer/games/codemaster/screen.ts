import type { ScreenPart } from '../parts'
import CodemasterTable from './CodemasterTable.vue'
import { demonstration } from './demonstration'

export const codemasterScreen: ScreenPart = {
  screen: CodemasterTable,
  demonstration,
  rulings: [
    {
      title: 'Codemaster rulings and house rules',
      lines: [
        'Both teams hunt the same Spy. Codemasters never guess.',
        'A clue is one word, and not the name of a card still on the table.',
        'A wrong guess only removes that card, even if it leaves just the Spy.',
        'House rule: sudden death, where a wrong guess loses the game.',
        'House rule: after the rivals miss, the clue-giver’s team guesses too.',
      ],
    },
  ],
}
