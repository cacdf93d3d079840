import type { Clients, Page } from '../../server/clients'
import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import type { Admission, Presence } from '../devices'
import type { TableNeeds } from '../tables'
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
  const { world, table, pages } = needs
  const polls = new Polls(needs)
  const races = new Races(table, world)
  const clocks = new Clocks(world)
  const microphones = new Microphones(world)
  table.events.on('entry', (match, entry) => polls.foresee(match, entry))
  pages.events.on('left', (page) => microphones.turnOff(page))
  return {
    commands: bind({ polls, microphones }, { ...pollCommands, ...microphoneCommands }),
    topics: { poll: () => polls.view, microphone: (role) => microphones.view(role) },
    phoneCommands: bind({ table, polls, races, clocks }, { ...voteCommands, ...raceCommands }),
    phoneTopics: { ballot: { for: 'player', build: (playerId) => polls.paperFor(playerId) } },
    reactions: [() => polls.review()],
    close: () => races.close(),
  }
})
