import { counted, listed } from '@shared/base/text'
import type { Event, Options } from '@shared/games/secret-friend/state'
import { quoted } from '@renderer/ui/wording'
import { peoplePanel } from '../people/panel-part'
import SecretFriendControls from './SecretFriendControls.vue'

export const secretFriendPanel = peoplePanel<Options, Event>({
  pitch: 'Together, whittle twelve people down to the Keeper’s friend.',
  controls: SecretFriendControls,
  firstRole: 'Keeper',
  switches: [],

  describe(event, nameOf, cardName) {
    switch (event.type) {
      case 'keeper-changed':
        return `${nameOf(event.seat)} is the Keeper instead`
      case 'picked':
        return `${nameOf(event.seat)} has picked a friend`
      case 'question-worded':
        return quoted(event.text)
      case 'rejected':
        return `${nameOf(event.seat)} has to ask another question`
      case 'answered':
        return `${nameOf(event.seat)} says ${event.yes ? 'yes' : 'no'}`
      case 'batch-settled':
        return `The table removes ${listed(event.cards.map(cardName))}`
      case 'friend-safe':
        return `The friend is safe, with ${counted(event.left, 'card')} left`
      case 'revealed':
        return `The friend was ${cardName(event.card)}, ${event.won ? 'the last one left' : 'just removed'}`
    }
  },
})
