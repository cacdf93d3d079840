<script setup lang="ts">
import { onMounted, onUnmounted, useTemplateRef } from 'vue'
import { useRoom } from '@renderer/link/room'
import JoiningLine from '../joining/JoiningLine.vue'
import JoiningScene from '../joining/JoiningScene.vue'
import WelcomeScene from '../WelcomeScene.vue'
import SummaryHeader from './SummaryHeader.vue'
import { BODY_HEIGHT, MARGIN } from './columns'
import type { Position } from './cycle'
import type { Heading } from './slides'

defineProps<{
  slide?: Heading
  position: Position<string> | null
  /** Which of the `pages` it is, where they are not all of its scene's. */
  page?: number
  pages: number
}>()
/** With the width between the margins. */
const emit = defineEmits<{ resize: [width: number] }>()
const room = useRoom()
const frame = useTemplateRef('frame')

function measure(): void {
  if (!frame.value?.clientHeight) return
  emit('resize', (100 * frame.value.clientWidth) / frame.value.clientHeight - 2 * MARGIN)
}

const resizes = new ResizeObserver(measure)
onMounted(() => frame.value && resizes.observe(frame.value))
onUnmounted(() => resizes.disconnect())
</script>

<template>
  <div ref="frame" class="summary" :style="{ paddingInline: `${MARGIN}cqh` }">
    <template v-if="position && slide">
      <SummaryHeader
        :title="slide.title"
        :aside="slide.aside"
        :event="slide.event"
        :page="page ?? position.page"
        :pages="pages"
      >
        <slot name="corner" />
      </SummaryHeader>
      <div
        :key="`${position.scene} ${position.page}`"
        class="slide"
        :style="{ height: `${BODY_HEIGHT}cqh` }"
      >
        <slot />
      </div>
      <JoiningLine />
    </template>
    <JoiningScene v-else-if="room.screen.joining" />
    <WelcomeScene v-else />
  </div>
</template>

<style scoped>
.summary {
  height: 100%;
}

.summary::before {
  position: absolute;
  z-index: -1;
  inset: 0;
  background: repeating-conic-gradient(
    from 3deg at 50% 125%,
    var(--felt-raised) 0 5.9deg,
    transparent 6deg 11.9deg,
    var(--felt-raised) 12deg
  );
  opacity: 0.4;
  content: '';
}

.slide {
  display: flex;
  flex-direction: column;
  justify-content: center;
  animation: fade-in 0.3s ease-out;
}
</style>
