import { h, type Component } from 'vue'
import type { CardId } from '@shared/games/people/cards'
import type { RefereeEvent } from '@shared/games/people/state'
import { counted } from '@shared/base/text'
import { isolated, type NameOf } from '@renderer/ui/wording'
import type { PanelPart } from '../panels'
import PeopleSetup from './PeopleSetup.vue'

export interface PeopleSetupSpec<Options = Record<string, unknown>> {
  /** What the starting player is called, such as "First Dreamer". Null where nobody starts. */
  firstRole: string | null
  /** A tick box, or with `choices` a list. */
  switches: {
    option: keyof Options & string
    label: string
    choices?: { value: unknown; label: string }[]
  }[]
}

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
  return {
    pitch,
    caution,
    controls,
    setup: (props: InstanceType<typeof PeopleSetup>['$props']) =>
      h(PeopleSetup, { ...props, spec }),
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
