import { utilityProcess } from 'electron'
import { outOfMemory, type Launch } from '../platform/worker-kinds'

/** The packaged app's fuses forbid running it as Node, which is what `child_process` would do. */
export const launchUtilityProcess: Launch = (script, name, { answered, ended }) => {
  const child = utilityProcess.fork(script, [name], {
    serviceName: 'Close Call files',
    stdio: 'ignore',
  })
  let isStopped = false
  child.on('message', answered)
  child.on('exit', () => isStopped || ended(outOfMemory()))
  return {
    send: (call) => child.postMessage(call),
    stop() {
      isStopped = true
      // It cannot be killed until it has started.
      if (!child.kill()) child.once('spawn', () => child.kill())
    },
  }
}
