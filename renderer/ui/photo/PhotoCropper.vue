<script setup lang="ts">
import { ref, shallowRef, useTemplateRef, watch, watchPostEffect } from 'vue'
import { firstCrop, type Crop } from '@shared/decks/photos'
import { dragged, MOST_ZOOM, pinched, zoomed, zoomOf, type Point } from './framing'
import { croppedPhoto, openPicture } from './pictures'

const props = defineProps<{ file: Blob }>()
/** `refused` says why the file cannot be used, and names it. */
const emit = defineEmits<{ cropped: [photo: Blob]; refused: [message: string] }>()
/** The page brings its own buttons. `accept` leads to `cropped`. */
defineSlots<{ default(controls: { accept: () => Promise<void>; ready: boolean }): unknown }>()

const CANVAS_PIXELS = 720
const KEY_STEP = 0.04
const KEY_MOVES: Record<string, Point> = {
  ArrowLeft: { x: -KEY_STEP, y: 0 },
  ArrowRight: { x: KEY_STEP, y: 0 },
  ArrowUp: { x: 0, y: -KEY_STEP },
  ArrowDown: { x: 0, y: KEY_STEP },
}
const KEY_ZOOMS: Record<string, number> = { '+': 1.1, '=': 1.1, '-': 1 / 1.1 }

const canvas = useTemplateRef<HTMLCanvasElement>('canvas')
const picture = shallowRef<HTMLCanvasElement | null>(null)
const crop = ref<Crop>({ x: 0, y: 0, side: 1 })
const fingers = new Map<number, Point>()

watch(() => props.file, open, { immediate: true })

watchPostEffect(() => {
  const context = canvas.value?.getContext('2d')
  if (!context || !picture.value) return context?.clearRect(0, 0, CANVAS_PIXELS, CANVAS_PIXELS)
  const { x, y, side } = crop.value
  context.drawImage(picture.value, x, y, side, side, 0, 0, CANVAS_PIXELS, CANVAS_PIXELS)
})

async function open(file: Blob): Promise<void> {
  picture.value = null
  try {
    const opened = await openPicture(file)
    if (file !== props.file) return
    picture.value = opened
    crop.value = firstCrop(opened)
    canvas.value?.focus({ preventScroll: true })
  } catch (error) {
    if (file === props.file) emit('refused', (error as Error).message)
  }
}

async function accept(): Promise<void> {
  try {
    if (picture.value) emit('cropped', await croppedPhoto(picture.value, crop.value))
  } catch (error) {
    emit('refused', (error as Error).message)
  }
}

function pointOf({ currentTarget, clientX, clientY }: MouseEvent): Point {
  const { left, top, width } = (currentTarget as Element).getBoundingClientRect()
  return { x: (clientX - left) / width, y: (clientY - top) / width }
}

function onPress(event: PointerEvent): void {
  if (event.button !== 0) return
  canvas.value?.setPointerCapture(event.pointerId)
  fingers.set(event.pointerId, pointOf(event))
}

function onMove(event: PointerEvent): void {
  const from = fingers.get(event.pointerId)
  if (!from || !picture.value) return
  const to = pointOf(event)
  const held = [...fingers].find(([id]) => id !== event.pointerId)?.[1]
  crop.value = held
    ? pinched(picture.value, crop.value, held, from, to)
    : dragged(picture.value, crop.value, { x: to.x - from.x, y: to.y - from.y })
  fingers.set(event.pointerId, to)
}

function onKey(event: KeyboardEvent): void {
  if (!picture.value || event.ctrlKey || event.metaKey) return
  const [step, factor] = [KEY_MOVES[event.key], KEY_ZOOMS[event.key]]
  if (step) crop.value = dragged(picture.value, crop.value, step)
  else if (factor) zoomBy(factor)
  else if (event.key === 'Enter') void accept()
  else return
  event.preventDefault()
  event.stopPropagation()
}

function onSlide({ target }: Event): void {
  const wanted = 2 ** (target as HTMLInputElement).valueAsNumber
  if (picture.value) zoomBy(wanted / zoomOf(picture.value, crop.value))
}

function zoomBy(factor: number, about?: Point): void {
  if (picture.value) crop.value = zoomed(picture.value, crop.value, factor, about)
}
</script>

<template>
  <div class="cropper">
    <div class="frame">
      <canvas
        ref="canvas"
        :width="CANVAS_PIXELS"
        :height="CANVAS_PIXELS"
        tabindex="0"
        role="application"
        aria-label="The photo. Arrow keys move it, plus and minus zoom, and Enter takes it."
        @pointerdown="onPress"
        @pointermove="onMove"
        @lostpointercapture="fingers.delete($event.pointerId)"
        @wheel.prevent="zoomBy(2 ** (-$event.deltaY / 400), pointOf($event))"
        @keydown="onKey"
      />
      <p v-if="!picture" role="status">Opening the photo…</p>
    </div>
    <label>
      Zoom
      <input
        type="range"
        min="0"
        :max="Math.log2(MOST_ZOOM)"
        step="0.05"
        :value="picture ? Math.log2(zoomOf(picture, crop)) : 0"
        :disabled="!picture"
        @input="onSlide"
      />
    </label>
    <p class="advice">Drag the photo to put the face in the circle.</p>
    <slot :accept="accept" :ready="picture !== null" />
  </div>
</template>

<style scoped>
.cropper {
  display: flex;
  flex-direction: column;
  gap: 0.5rem;
}

.frame,
label {
  align-self: center;
  width: min(100%, 22rem, 50vh);
}

.frame {
  position: relative;
  overflow: hidden;
  border-radius: 0.55rem;
  background: var(--raised);
}

.frame:has(:focus-visible) {
  outline: 3px solid var(--accent);
  outline-offset: 2px;
}

/* Dims the corners, which a card does not show. */
.frame::after {
  content: '';
  position: absolute;
  inset: 0;
  border-radius: 50%;
  box-shadow:
    inset 0 0 0 2px var(--card),
    0 0 0 10rem rgb(14 24 32 / 70%);
  pointer-events: none;
}

canvas {
  display: block;
  width: 100%;
  outline: 0;
  cursor: move;
  touch-action: none;
}

.frame > p {
  position: absolute;
  inset: 0;
  display: grid;
  place-items: center;
}

label {
  display: flex;
  align-items: center;
  gap: 0.6rem;
}

.cropper input[type='range'] {
  flex: 1;
  min-height: 48px;
  padding: 0;
  border: 0;
  background: none;
  accent-color: var(--attention);
}

.advice {
  color: var(--muted);
  text-align: center;
}
</style>
