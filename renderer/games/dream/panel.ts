import { counted } from '@shared/base/text'
import { TARGET, type Event, type Options } from '@shared/games/dream/state'
import { quoted } from '@renderer/ui/wording'
import { peoplePanel } from '../people/panel-part'
import DreamControls from './DreamControls.vue'

const TARGETS = [3, 5, 7, TARGET.usual, 15, 20, 30]

export const dreamPanel = peoplePanel<Options, Event>({
  pitch: 'One word, a row of lookalikes. Who did the Dreamer mean?',
  caution:
    'Dream is far better with phones or a private display: anyone without a phone takes a turn behind the cover, every round.',
  controls: DreamControls,
  firstRole: 'First Dreamer',
  switches: [
    {
      option: 'target',
      label: 'Play to',
      choices: TARGETS.map((value) => ({ value, label: counted(value, 'point') })),
    },
  ],

  describe(event, nameOf, cardName) {
    switch (event.type) {
      case 'card-played':
        return `${nameOf(event.seat)} plays a card face down`
      case 'word-said':
        return `${nameOf(event.seat)} says ${event.word ? quoted(event.word) : 'the word'}`
      case 'cards-shown':
        return `${counted(event.count, 'card')} are shuffled and shown`
      case 'counted':
        return 'One, two, three!'
      case 'voted':
        return `${nameOf(event.seat)}’s vote is in`
      case 'passed-over':
        return `${nameOf(event.seat)} is passed over`
      case 'revealed':
        return `${nameOf(event.dreamer)} dreamt of ${cardName(event.card)}: ${counted(event.foundBy, 'vote')}`
      case 'dream-passed':
        return `${nameOf(event.seat)} is the Dreamer`
    }
  },

  describeCounts({ dreamer, found, votesDrawn = 0 }) {
    const role = dreamer ? 'Dreamer, ' : found ? 'found it, ' : ''
    return `${role}drew ${counted(votesDrawn, 'vote')}`
  },
})
