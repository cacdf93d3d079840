import type { ScreenPart } from '../parts'
import CodemasterTable from './CodemasterTable.vue'

export const codemasterScreen: ScreenPart = {
  screen: CodemasterTable,
  howToPlay: [
    'Two teams each have a Codemaster. Those two secretly agree on one Spy.',
    'A Codemaster gives a one-word clue, and the other team guesses.',
    'A right guess wins. A wrong one takes that card off the table.',
    'Then the other Codemaster gives a clue, and the first team guesses.',
    'Aim for a word that your friends will get and your rivals will not.',
  ],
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
