import { listed } from '@shared/base/text'
import type { Event, Options } from '@shared/games/domino/state'
import { quoted } from '@renderer/ui/wording'
import { peoplePanel } from '../people/panel-part'
import DominoControls from './DominoControls.vue'

export const dominoPanel = peoplePanel<Options, Event>({
  pitch: 'Empty your hand by finding what strangers have in common.',
  controls: DominoControls,
  firstRole: 'First to play',
  switches: [
    {
      option: 'closedHands',
      label: 'Closed hands: each sees theirs on a phone, or behind the cover',
    },
    { option: 'noReuse', label: 'Nobody reuses a link, not even their own' },
  ],

  describe(event, nameOf, cardName) {
    const player = nameOf(event.seat)
    switch (event.type) {
      case 'linked': {
        const cards = `${listed(event.cards.map(cardName))} to ${cardName(event.anchor)}`
        const drew = event.drew > 0 ? `, and draws ${event.drew}` : ''
        return `${player} links ${cards} by ${quoted(event.text)}${drew}`
      }
      case 'rejected':
        return `${player}’s link is rejected`
      case 'passed':
        return `${player} ${event.drew > 0 ? 'cannot play, and draws a card' : 'passes'}`
    }
  },
})
