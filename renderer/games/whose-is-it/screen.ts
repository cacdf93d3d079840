import type { ScreenPart } from '../parts'
import { demonstration } from './demonstration'
import WhoseTable from './WhoseTable.vue'

export const whoseIsItScreen: ScreenPart = {
  screen: WhoseTable,
  demonstration,
  rulings: [
    {
      title: 'Whose Is It? rulings',
      lines: [
        'An answer can be changed until time is up. A team’s last answer stands.',
        'The owner’s answer is ignored, and so is their team’s.',
        '“More than half” counts only those who answered.',
        'Nobody is featured twice before all have been once.',
        'Only the top five are shown. Everybody else shares the next place.',
      ],
    },
  ],
}
