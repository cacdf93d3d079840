import type { App } from 'vue'
import { MOST_PLACES, PAGE_FAULTS_PATH, PLACE, type PageFault } from '@shared/protocol/page-faults'

const OUR_FRAME = new RegExp(`/assets/(${PLACE.source})`, 'g')

/** Tells the host's log of each error that this page does not catch, once. */
export function reportFaults(app: App, token: () => string | null): void {
  const reported = new Set<string>()

  function report(error: unknown): void {
    if (!(error instanceof Error)) return
    const body = JSON.stringify(faultOf(error))
    if (reported.has(body)) return
    reported.add(body)
    const headers = { Authorization: `Bearer ${token() ?? ''}` }
    fetch(PAGE_FAULTS_PATH, { method: 'POST', headers, body }).catch(() => reported.delete(body))
  }

  app.config.errorHandler = (error) => {
    console.error(error)
    report(error)
  }
  addEventListener('error', ({ error }) => report(error))
  addEventListener('unhandledrejection', ({ reason }) => report(reason))
}

function faultOf({ constructor, message, stack = '' }: Error): PageFault {
  const frames = stack.replace(`: ${message}`, '').matchAll(OUR_FRAME)
  const places = Array.from(frames, ([, place = '']) => place)
  return { name: constructor.name, places: places.slice(0, MOST_PLACES) }
}
