<script setup lang="ts">
import { nextTick, onErrorCaptured, onUnmounted, ref } from 'vue'

const RETRY_MS = 2000
/** Where Vue says that it was, when an error leaves a hole. A built page gives only a number. */
const WHILE_DRAWING = /^(setup function|render function|component update)$|#runtime-(0|1|15)$/

/** Stands last, so it is mounted only once all of a swap has been drawn. */
const EndOfSwap = (): null => null

const trying = ref(true)
/** It stays so through a failed retry, which would otherwise take the focus from the fallback. */
const broken = ref(false)
let swapping = false
let retrying: number | undefined

onErrorCaptured((_error, _instance, during) => {
  if (!WHILE_DRAWING.test(during) || !trying.value) return
  trying.value = false
  broken.value = true
  swapping = true
  retrying = window.setTimeout(() => void retry(), RETRY_MS)
})
onUnmounted(() => clearTimeout(retrying))

function swapped(): void {
  swapping = false
}

async function retry(): Promise<void> {
  // An error in mid-patch can leave Vue unable to take the old content down.
  if (swapping) return location.reload()
  trying.value = true
  await nextTick()
  broken.value = !trying.value
}
</script>

<template>
  <slot v-if="trying" />
  <slot v-if="broken" name="fallback" />
  <EndOfSwap v-if="!trying" @vue:mounted="swapped" />
</template>
