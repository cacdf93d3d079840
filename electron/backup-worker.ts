import { answerCalls } from './platform/worker-side'
import { BACKUP_WORK } from './store/backups/work'

// A bundle of its own, so that the other workers never load SQLite.
answerCalls(BACKUP_WORK)
