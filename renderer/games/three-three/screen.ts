import type { ScreenPart } from '../parts'
import ThreeThreeTable from './ThreeThreeTable.vue'

export const threeThreeScreen: ScreenPart = {
  screen: ThreeThreeTable,
  howToPlay: [
    'Find a yes-or-no question that splits the six people three and three.',
    'There are no turns. Shout or buzz “Question!” first, and ask it.',
    'The table checks each card, and may look things up.',
    'Exactly three say yes? You keep one of them at random, and a new face arrives.',
    'When the cards run out, whoever has kept the most wins.',
  ],
  rulings: [
    {
      title: '3:3 rulings and house rules',
      lines: [
        'Any split but three and three is invalid, and changes nothing.',
        'The match ends when a new card is needed and none is left, so there are 16 points to win.',
        'A stumped table may shuffle the six back and lay out six again.',
        'House rule: after an invalid question, its asker waits until someone else has tried.',
      ],
    },
  ],
}
