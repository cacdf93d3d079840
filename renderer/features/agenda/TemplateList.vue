<script setup lang="ts">
import { Pencil, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { stepTitle, type Template } from '@shared/agenda/plan'
import { useRoom } from '@renderer/link/room'
import { vFocus } from '@renderer/ui/focus'
import IconButton from '@renderer/ui/IconButton.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { isolated } from '@renderer/ui/wording'
import { send } from '@renderer/link/commands'
import { durationText } from '@renderer/features/tournament/setup/plan-wording'

const emit = defineEmits<{ used: [] }>()
const room = useRoom()
const renaming = ref<{ templateId: string; name: string } | null>(null)
const deleting = ref<string | null>(null)

const templates = computed(() => room.order.planning?.templates ?? [])

function summaryOf({ allowed, expected, steps }: Template): string {
  const titles = steps.map((step) => isolated(stepTitle(step))).join(', ')
  return [allowed && durationText(allowed), `${expected} people`, titles]
    .filter(Boolean)
    .join(' · ')
}

async function use(templateId: string): Promise<void> {
  if ((await send('order.use', { templateId })) !== undefined) emit('used')
}

async function rename(): Promise<void> {
  if (renaming.value && (await send('template.rename', renaming.value)) !== undefined) {
    renaming.value = null
  }
}
</script>

<template>
  <ul class="stack" aria-label="Templates">
    <li v-for="template in templates" :key="template.id" class="row">
      <template v-if="renaming?.templateId === template.id">
        <input
          v-model="renaming.name"
          v-focus
          class="grow"
          aria-label="New name"
          dir="auto"
          @keydown.enter="rename"
        />
        <KeyButton @press="renaming = null">Cancel</KeyButton>
        <KeyButton primary @press="rename">Rename</KeyButton>
      </template>
      <template v-else-if="deleting === template.id">
        <p class="grow">
          Delete <bdi>{{ template.name }}</bdi> for good?
        </p>
        <KeyButton v-focus @press="deleting = null">Keep it</KeyButton>
        <KeyButton primary @press="send('template.delete', { templateId: template.id })">
          Delete
        </KeyButton>
      </template>
      <template v-else>
        <KeyButton class="template" :detail="summaryOf(template)" @press="use(template.id)">
          <b
            ><bdi>{{ template.name }}</bdi></b
          >
        </KeyButton>
        <template v-if="!template.shipped">
          <IconButton
            :icon="Pencil"
            :label="`Rename ${template.name}`"
            @click="renaming = { templateId: template.id, name: template.name }"
          />
          <IconButton
            :icon="Trash2"
            :label="`Delete ${template.name}`"
            @click="deleting = template.id"
          />
        </template>
      </template>
    </li>
  </ul>
</template>

<style scoped>
li > .template {
  flex: 1;
  padding-block: 0.5rem;
}

.template :deep(.detail) {
  white-space: normal;
}
</style>
