import { counted } from '@shared/base/text'
import { MOST_LAPS, type Event, type Options } from '@shared/games/bachelor/state'
import { peoplePanel } from '../people/panel-part'
import BachelorControls from './BachelorControls.vue'

const LAPS = Array.from({ length: MOST_LAPS }, (_, index) => index + 1)
const PITCH_SECONDS = [15, 30, 45, 60, 90]

export const bachelorPanel = peoplePanel<Options, Event>({
  pitch: 'Argue that your card and theirs belong together.',
  controls: BachelorControls,
  firstRole: 'First in the middle',
  switches: [
    {
      option: 'laps',
      label: 'Length',
      choices: LAPS.map((value) => ({ value, label: `${counted(value, 'lap')} of the table` })),
    },
    {
      option: 'pitchSeconds',
      label: 'Pitch timer',
      choices: [
        { value: null, label: 'none' },
        ...PITCH_SECONDS.map((value) => ({ value, label: `${value} seconds` })),
      ],
    },
    { option: 'friendship', label: 'Friendship wording, for workplaces and children' },
  ],

  describe(event, nameOf, cardName) {
    switch (event.type) {
      case 'introduced':
        return `${nameOf(event.seat)} plays as ${cardName(event.card)}`
      case 'put-forward':
        return `${nameOf(event.seat)} puts ${cardName(event.card)} forward`
      case 'time-up':
        return `Time is up for ${nameOf(event.seat)}`
      case 'picked': {
        const { bachelor, card, winner } = event
        const choice = `${nameOf(bachelor)} picks ${cardName(winner.card)} for ${cardName(card)}`
        return `${choice}: ${nameOf(winner.seat)} keeps the pair`
      }
      case 'unmatched':
        return `${nameOf(event.bachelor)}’s turn ends with no pair`
      case 'role-passed':
        return `${nameOf(event.seat)} takes the middle`
      case 'reshuffled':
        return event.withPairs
          ? 'The discards and the won pairs are shuffled back in. Scores stand'
          : 'The discards are shuffled back in'
    }
  },
})
