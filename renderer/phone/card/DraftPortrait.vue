<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import { portraitPath } from '@renderer/ui/portraits'
import { fromBase64 } from './send'

/** A photo that has not been sent has no address that the content security policy allows. */
const props = defineProps<{ name: string; portrait: string; photo?: string }>()
const canvas = useTemplateRef<HTMLCanvasElement>('canvas')
const PIXELS = 256

watchPostEffect(() => {
  const context = canvas.value?.getContext('2d')
  if (!context || !props.photo) return
  void createImageBitmap(fromBase64(props.photo)).then((bitmap) => {
    context.drawImage(bitmap, 0, 0, PIXELS, PIXELS)
    bitmap.close()
  })
})
</script>

<template>
  <canvas
    v-if="photo"
    ref="canvas"
    :width="PIXELS"
    :height="PIXELS"
    role="img"
    aria-label="Your photo"
  />
  <img v-else :src="portraitPath({ name, portrait })" alt="Your portrait" />
</template>

<style scoped>
canvas,
img {
  width: 5.8rem;
  height: 5.8rem;
  border-radius: 50%;
}
</style>
