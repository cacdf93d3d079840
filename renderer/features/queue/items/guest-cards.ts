import { counted } from '@shared/base/text'
import { useGuestCards } from '@renderer/features/decks/guests/guest-cards'
import { useRoom } from '@renderer/link/room'
import type { QueueItem } from '../item'

export function guestCards(): QueueItem[] {
  const { length } = useRoom().guestCards.waiting
  if (length === 0) return []
  const review = { label: `Review ${counted(length, 'card')}`, act: useGuestCards().review }
  return [
    {
      id: 'guest cards',
      text: `${counted(length, 'card')} from guests to approve.`,
      brief: `${counted(length, 'card')} from guests to approve`,
      action: review,
      inPlace: review,
      needs: 'guestCard.approve',
    },
  ]
}
