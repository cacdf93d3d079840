<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue'
import { nextTick, useTemplateRef, watch } from 'vue'
import IconButton from '@renderer/ui/IconButton.vue'
import type { Listed } from './listed'

/** A numbered list whose lines move by their buttons, or by the arrow keys from either button. */
const props = defineProps<{ items: Listed[] }>()
const emit = defineEmits<{ reorder: [ids: string[]] }>()
const list = useTemplateRef('list')
let moved: HTMLElement | null = null

function move(from: number, step: number, { target }: Event): void {
  const ids = props.items.map(({ id }) => id)
  if (ids[from + step] === undefined) return
  ids.splice(from + step, 0, ...ids.splice(from, 1))
  moved = (target as Element).closest('button')
  emit('reorder', ids)
}

// A line that the browser moves loses the focus.
watch(
  () => props.items,
  async () => {
    await nextTick()
    if (!list.value?.contains(moved)) return
    moved?.focus()
    moved?.scrollIntoView({ block: 'nearest' })
    moved = null
  },
)
</script>

<template>
  <ol ref="list">
    <li
      v-for="(item, index) in items"
      :key="item.id"
      class="row"
      @keydown.up.prevent.stop="move(index, -1, $event)"
      @keydown.down.prevent.stop="move(index, 1, $event)"
    >
      <span class="number">{{ index + 1 }}</span>
      <span class="grow">
        <slot name="name" :item="item" :index="index"
          ><bdi>{{ item.name }}</bdi></slot
        >
        <bdi v-if="item.detail" class="hint">{{ item.detail }}</bdi>
      </span>
      <IconButton
        :icon="ArrowUp"
        :label="`Move ${item.name} up`"
        :aria-disabled="index === 0"
        @click="move(index, -1, $event)"
      />
      <IconButton
        :icon="ArrowDown"
        :label="`Move ${item.name} down`"
        :aria-disabled="index === items.length - 1"
        @click="move(index, 1, $event)"
      />
      <slot :item="item" />
    </li>
  </ol>
</template>

<style scoped>
li {
  gap: 0.2rem;
  padding: 0.12rem 0.25rem 0.12rem 0;
  line-height: 1.1;
}

.number {
  min-width: 1.9rem;
  color: var(--muted);
  font-variant-numeric: tabular-nums;
}

.hint {
  display: block;
}

li > :deep(.icon-button) {
  width: 1.7rem;
  height: 1.7rem;
}

[aria-disabled='true'] {
  opacity: 0.35;
}
</style>
