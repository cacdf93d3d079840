import { listed } from '@shared/base/text'
import type { Event, Options } from '@shared/games/three-three/state'
import { quoted } from '@renderer/ui/wording'
import { peoplePanel } from '../people/panel-part'
import ThreeThreeControls from './ThreeThreeControls.vue'
import { leadOf } from './wording'

export const threeThreePanel = peoplePanel<Options, Event>({
  pitch: 'Be first with a question that splits six people in half.',
  controls: ThreeThreeControls,
  firstRole: null,
  switches: [
    {
      option: 'invalidSitsOut',
      label: 'After an invalid question, its asker waits for someone else to try',
    },
  ],

  describe(event, nameOf, cardName) {
    switch (event.type) {
      case 'asked':
        return `${nameOf(event.seat)} has a question`
      case 'buzzed': {
        const lead = leadOf(event.taps, nameOf)
        return `${nameOf(event.seat)} buzzes${lead ? `, ${lead}` : ''}`
      }
      case 'close-race':
        return `Too close to call: ${listed(event.taps.map(({ seat }) => nameOf(seat)))}`
      case 'overruled':
        return `Overruled: ${nameOf(event.seat)} was first`
      case 'question-worded':
        return quoted(event.text)
      case 'invalid': {
        const split = event.yes === null ? '' : `: ${event.yes} said yes`
        return `${nameOf(event.seat)}’s question is invalid${split}${event.sitsOut ? '. They sit out' : ''}`
      }
      case 'kept':
        // The room may read this while the big screen is still drawing the card.
        return `Three and three: ${nameOf(event.seat)} keeps a card`
      case 'laid-out':
        return `${cardName(event.card)} joins the table`
      case 'reshuffled':
        return 'The table is stumped, and six are laid out again'
    }
  },
})
