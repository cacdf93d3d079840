import type { ScreenPart } from '../parts'
import BachelorTable from './BachelorTable.vue'
import { demonstration } from './demonstration'

export const bachelorScreen: ScreenPart = {
  screen: BachelorTable,
  demonstration,
  rulings: [
    {
      title: 'Rulings and house rules',
      lines: [
        'Hands are open, and tied players all win.',
        'Losing cards are discarded, and shuffled back in when the deck runs out.',
        'If that is too few, won pairs go back in as well. They still count.',
        'A skipped player plays no card. With no pick, nobody scores.',

        'House rules: more laps, a timer on each pitch, and friendship wording.',
      ],
    },
  ],
}
