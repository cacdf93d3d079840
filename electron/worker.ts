import { ALL_WORK, type WorkName } from './app/all-work'
import { answerCalls } from './platform/worker-side'

answerCalls(ALL_WORK[process.argv.at(-1) as WorkName]().then((Work) => new Work()))
