<script setup lang="ts">
import { onMounted, onUnmounted, useTemplateRef, watch } from 'vue'

const props = defineProps<{ text: string }>()
const line = useTemplateRef('line')

/** The share of its full size at which the text would fill one line, less a margin. */
function shareOf(element: HTMLElement, letters: Range): number {
  // Not `scrollWidth`, which is rounded, and so misses text that is too wide by half a pixel.
  return (0.97 * element.getBoundingClientRect().width) / letters.getBoundingClientRect().width
}

let fitted = 1

function fit(): void {
  const element = line.value
  if (!element) return
  const letters = new Range()
  letters.selectNodeContents(element)
  // Most text fits as it stands. Restyling it to measure it would lay the page out twice.
  const onOneLine = fitted === 1 && letters.getClientRects().length === 1
  if (onOneLine && shareOf(element, letters) >= 1) return
  element.classList.add('measuring')
  fitted = Math.min(1, shareOf(element, letters)) || 1
  element.classList.remove('measuring')
  element.style.setProperty('--fit', String(fitted))
}

let width = 0
const resizes = new ResizeObserver(([entry]) => {
  if (entry?.contentRect.width === width) return
  width = entry?.contentRect.width ?? 0
  requestAnimationFrame(fit)
})

onMounted(() => {
  fit()
  void document.fonts.ready.then(fit)
  if (line.value) resizes.observe(line.value)
})
onUnmounted(() => resizes.disconnect())
watch(() => props.text, fit, { flush: 'post' })
</script>

<template>
  <span ref="line" class="fit-text">{{ text }}</span>
</template>

<style scoped>
/* Shrinks to fit, never below what the back of the room can read, and then wraps. */
.fit-text {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: var(--lines, 2);
  width: 100%;
  overflow: hidden;
  overflow-wrap: anywhere;
  font-size: max(var(--smallest, var(--text-floor)), 1em * var(--fit, 1));
  line-height: 1.18;
}

.measuring {
  display: block;
  font-size: 1em;
  white-space: nowrap;
}
</style>
