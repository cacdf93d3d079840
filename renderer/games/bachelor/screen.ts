import type { ScreenPart } from '../parts'
import BachelorTable from './BachelorTable.vue'

export const bachelorScreen: ScreenPart = {
  screen: BachelorTable,
  howToPlay: [
    'On your turn, put one of your three cards in the middle. That is who you are.',
    'Clockwise, everyone else plays a card and argues that the two would get on.',
    'Pick the best. Whoever played it keeps both cards.',
    'Everyone draws back to three, and the next player takes the middle.',
    'When everyone has had a turn, most cards wins.',
  ],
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
