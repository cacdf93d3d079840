import type { Event } from '@shared/games/whose-is-it/state'
import type { PanelPart } from '../parts'
import WhoseControls from './WhoseControls.vue'
import WhoseSetup from './WhoseSetup.vue'

export const whoseIsItPanel: PanelPart<Event> = {
  pitch: 'The whole room guesses whose fact it is.',
  setup: WhoseSetup,
  controls: WhoseControls,
  describeCounts: () => '',

  describe(event, nameOf) {
    switch (event.type) {
      case 'joined':
        return `${nameOf(event.seat)} joins`
      case 'asked':
        return `Fact ${event.number} is asked`
      case 'time-up':
        return 'Time is up'
      case 'revealed':
        return 'The votes are shown'
      case 'skipped':
        return 'The fact is skipped'
      case 'scores-shown':
        return 'The top five are shown'
      case 'match-finished':
        return 'The match is over'
    }
  },
}
