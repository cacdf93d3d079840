import type { Source } from '../../platform/changes'
import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import type { Basics } from '../basics'
import { sessionCommands } from './commands'
import { EveningClock } from './evening-clock'
import { SystemClock } from './system-clock'
import { eveningView } from './view'

export { checkInGuest, hasCheckIn } from './check-in'
export { SessionState } from './session-state'
export { SystemClock } from './system-clock'
export { attendee, changeSession, sessionIfAny, sessionNow } from './tonight'

interface Needs extends Basics {
  /** What is made from the time of day is made again when this changes. */
  time: Source
}

export const sessionsFeature = feature(({ store, world, time }: Needs) => {
  const systemClock = new SystemClock({ store, world }, time)
  const eveningClock = new EveningClock({ store, world }, time)
  return {
    systemClock,
    commands: bind({ store, world }, sessionCommands),
    topics: { evening: () => eveningView({ store, world }) },
    reactions: [() => eveningClock.wind()],
    close() {
      eveningClock.stop()
      systemClock.close()
    },
  }
})
