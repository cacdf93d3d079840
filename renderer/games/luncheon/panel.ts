import type { Event, Options } from '@shared/games/luncheon/state'
import { isolated, quoted } from '@renderer/ui/wording'
import { peoplePanel } from '../people/panel-part'
import LuncheonControls from './LuncheonControls.vue'
import { guessesInWords } from './wording'

const yesOrNo = (invited: boolean): string => (invited ? 'yes' : 'no')

export const luncheonPanel = peoplePanel<Options, Event>({
  pitch: 'Work out the secret rule behind who is invited to lunch.',
  controls: LuncheonControls,
  firstRole: 'Luncheoneer',
  switches: [
    { option: 'earlyGuess', label: 'The table may guess before all ten are sorted' },
    { option: 'threeGuesses', label: 'Three guesses instead of one' },
    { option: 'fitsWording', label: 'Say “fits” and “does not fit”, for real people' },
  ],

  // A log is read without its match's switches, so these lines suit both wordings.
  describe(event, nameOf, cardName) {
    switch (event.type) {
      case 'role-passed':
        return `${nameOf(event.seat)} is the Luncheoneer instead`
      case 'locked-in':
        return `${nameOf(event.seat)} locks in a rule: yes to ${event.count} of the ten`
      case 'answered':
        return `${nameOf(event.seat)} asks about ${cardName(event.card)}: ${yesOrNo(event.invited)}`
      case 'corrected':
        return [
          `A slip is corrected: yes to ${event.count} of the ten`,
          ...event.changed.map(({ card, invited }) => `${cardName(card)} is a ${yesOrNo(invited)}`),
        ].join('. ')
      case 'guessing-early':
        return 'The table guesses early'
      case 'asking-again':
        return 'The table goes back to asking'
      case 'guess-worded':
        return `The guess: ${quoted(event.text)}`
      case 'judged':
        return event.right
          ? 'The guess is right'
          : `The guess is wrong: ${guessesInWords(event.guessesLeft)} left`
      case 'revealed':
        return `The rule was: ${isolated(event.rule)}`
    }
  },
})
