import type { BallotPaper } from '@shared/protocol/polls'
import type { Clients, Page } from '../../server/clients'
import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import type { Admission, Presence } from '../devices'
import type { Table, TableNeeds } from '../tables'
import { Clocks } from './clocks'
import { microphoneCommands } from './microphone-commands'
import { Microphones } from './microphones'
import { pollCommands, voteCommands } from './poll-commands'
import { Polls } from './polls'
import { raceCommands } from './race-commands'
import { Races } from './races'

interface Needs extends TableNeeds {
  admission: Admission
  presence: Presence
  pages: Clients<Page>
}

export const closeCallsFeature = feature((needs: Needs) => {
  const { world, tables, pages } = needs
  const [polls, races] = [new Map<Table, Polls>(), new Map<Table, Races>()]
  const pollsAt = (table: Table): Polls => keptFor(table, polls, () => new Polls(needs, table))
  const racesAt = (table: Table): Races => keptFor(table, races, () => new Races(table, world))
  const clocks = new Clocks(world)
  const microphones = new Microphones(world)
  tables.events.on('entry', (table, entry) => pollsAt(table).foresee(entry))
  pages.events.on('left', (page) => microphones.turnOff(page))

  function reviewPolls(): void {
    tables.live.forEach(pollsAt)
    for (const each of polls.values()) each.review()
  }

  function paperFor(playerId: string): BallotPaper | null {
    const table = tables.followedBy(playerId)
    return table && pollsAt(table).paperFor(playerId)
  }

  return {
    commands: bind({ tables, pollsAt, microphones }, { ...pollCommands, ...microphoneCommands }),
    topics: {
      poll: ({ tableId }) => (tableId === null ? null : pollsAt(tables.at(tableId)).view),
      microphone: (audience) => microphones.view(audience),
    },
    phoneCommands: bind({ tables, pollsAt, racesAt, clocks }, { ...voteCommands, ...raceCommands }),
    phoneTopics: { ballot: { for: 'player', build: paperFor } },
    reactions: [reviewPolls],
    close: () => races.forEach((each) => each.close()),
  }
})

function keptFor<Part>(table: Table, parts: Map<Table, Part>, make: () => Part): Part {
  const part = parts.get(table) ?? make()
  parts.set(table, part)
  return part
}
