import type { ScreenPart } from '../parts'
import ThreeThreeTable from './ThreeThreeTable.vue'
import { demonstration } from './demonstration'

export const threeThreeScreen: ScreenPart = {
  screen: ThreeThreeTable,
  demonstration,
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
