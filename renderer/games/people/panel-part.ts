import { h, type Component, type FunctionalComponent } from 'vue'
import type { CardId } from '@shared/games/people/cards'
import type { RefereeEvent } from '@shared/games/people/state'
import { counted } from '@shared/base/text'
import { isolated, type NameOf } from '@renderer/ui/wording'
import type { PanelPart } from '../parts'
import PeopleSetup from './PeopleSetup.vue'
import type { PeopleSetupSpec } from './setup-spec'

interface PeoplePanelSpec<Options, Event> extends PeopleSetupSpec<Options> {
  /** At most 60 characters. */
  pitch: string
  caution?: string
  /** Takes `match`, and has a `PeoplePanel` as its root. */
  controls: Component
  describe: (event: Event, nameOf: NameOf, cardName: (card: CardId) => string) => string
  describeCounts?: (counts: Record<string, number>) => string
}

export function peoplePanel<Options, Event extends { type: string }>(
  spec: PeoplePanelSpec<Options, Event>,
): PanelPart<Event | RefereeEvent> {
  const { pitch, caution, controls, describeCounts = () => '' } = spec
  const setup: FunctionalComponent<InstanceType<typeof PeopleSetup>['$props']> = (
    props,
    { slots },
  ) => h(PeopleSetup, { ...props, spec }, slots)
  return {
    pitch,
    caution,
    controls,
    setup,
    describe: (event, nameOf, cardName) =>
      describeReferee(event as RefereeEvent, nameOf) ??
      spec.describe(event as Event, nameOf, cardName),
    describeCounts,
  }
}

function describeReferee(event: RefereeEvent, nameOf: NameOf): string | null {
  switch (event.type) {
    case 'turn-skipped':
      return 'The referee skips a turn'
    case 'score-adjusted': {
      const change = `${event.points > 0 ? 'gains' : 'loses'} ${counted(Math.abs(event.points), 'point')}`
      return `${nameOf(event.seat)} ${change}: ${isolated(event.reason)}`
    }
    case 'card-withdrawn':
      return 'A card is swapped for a spare'
    case 'match-finished':
      return event.early ? 'The match is ended early' : 'The match is over'
    default:
      return null
  }
}
