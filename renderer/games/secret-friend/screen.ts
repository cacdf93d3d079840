import type { ScreenPart } from '../parts'
import SecretFriendTable from './SecretFriendTable.vue'
import { demonstration } from './demonstration'

export const secretFriendScreen: ScreenPart = {
  screen: SecretFriendTable,
  demonstration,
  rulings: [
    {
      title: 'Secret Friend rulings',
      lines: [
        'The Keeper never asks, and wins or loses with everyone else.',
        'A turn’s removals go in one batch, and at least one card stays.',
        'If the cards answer a question, the same player asks another.',
        'A skipped turn removes nobody.',
        'The rulebook’s last paragraph swaps winning and losing. We follow the rest of it.',
      ],
    },
  ],
}
