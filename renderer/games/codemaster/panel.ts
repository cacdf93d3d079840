import { listed } from '@shared/base/text'
import type { Event, Options } from '@shared/games/codemaster/state'
import { quoted } from '@renderer/ui/wording'
import { peoplePanel } from '../people/panel-part'
import CodemasterControls from './CodemasterControls.vue'
import { teamName } from './words'

export const codemasterPanel = peoplePanel<Options, Event>({
  pitch: 'Hint at the Spy in one word. Your rivals guess first.',
  controls: CodemasterControls,
  firstRole: 'First Codemaster',
  switches: [
    { option: 'suddenDeath', label: 'Sudden death: the first wrong guess loses the game' },
    {
      option: 'ownTeamGuesses',
      label: 'After a miss, the clue-giver’s team guesses too (not in sudden death)',
    },
  ],

  describe(event, nameOf, cardName) {
    switch (event.type) {
      case 'teams-drawn':
        return 'The teams are drawn again'
      case 'teams-confirmed':
        return `${listed(event.codemasters.map(nameOf))} are the Codemasters`
      case 'spy-chosen':
        return event.atRandom ? 'The Spy is drawn at random' : 'The Codemasters choose the Spy'
      case 'clue-given':
        return `${nameOf(event.seat)} gives ${event.word ? `the clue ${quoted(event.word)}` : 'a clue'}`
      case 'missed':
        return `${teamName(event.team)} guesses ${cardName(event.card)}, who is not the Spy`
      case 'spy-revealed':
        return `${cardName(event.card)} was the Spy: ${teamName(event.winner)} wins`
    }
  },
})
