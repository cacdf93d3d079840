import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import { bindRoutes } from '../../server/route'
import { backupCommands, type Needs } from './commands'
import { backUpDaily } from './daily'
import { backupRoutes } from './routes'

export const backupsFeature = feature((needs: Needs) => {
  let stopBackingUp: (() => void) | undefined
  return {
    commands: bind(needs, backupCommands),
    topics: { backups: () => ({ failure: needs.store.backups.dailyFailure.value }) },
    routes: bindRoutes(needs, backupRoutes),
    start: () => void (stopBackingUp = backUpDaily(needs)),
    close: () => stopBackingUp?.(),
  }
})
