/*
 * A page that comes over plain HTTP has no wake lock. A browser also keeps its display on for a
 * video with a sound track, so this plays a dot and silence. Only a touch may start it.
 */

let video: HTMLVideoElement | undefined

export function playWakingVideo(wanted: boolean): void {
  if (wanted) return addEventListener('click', play, { capture: true })
  removeEventListener('click', play, { capture: true })
  video?.pause()
}

function play(): void {
  video ??= makeVideo()
  // The next touch tries again.
  if (video.paused) video.play().catch(() => undefined)
}

function makeVideo(): HTMLVideoElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: 2, height: 2 })
  const pen = canvas.getContext('2d')
  const stream = canvas.captureStream()
  // A canvas gives a frame only when it is drawn on, and a video waits for its first.
  setInterval(() => pen?.fillRect(0, 0, 2, 2), 1000)
  const silence = new AudioContext().createMediaStreamDestination().stream
  for (const track of silence.getTracks()) stream.addTrack(track)

  const element = document.createElement('video')
  Object.assign(element, { srcObject: stream, playsInline: true, ariaHidden: 'true' })
  element.style.cssText = 'position: fixed; left: 0; bottom: 0; width: 1px; pointer-events: none'
  return document.body.appendChild(element)
}
