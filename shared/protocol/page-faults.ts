export const PAGE_FAULTS_PATH = '/api/page-faults'

/** A line and column of a built script: `referee-Cx3f9a_b.js:2:1045`. */
export const PLACE = /[\w-]{1,60}\.js:\d{1,7}:\d{1,7}/
export const MOST_PLACES = 8

/** What a page tells the host of an error. It has no message, which could quote anything. */
export interface PageFault {
  name: string
  places: string[]
}
