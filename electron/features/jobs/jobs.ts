import { shallowRef } from '@vue/reactivity'
import { refuse } from '@shared/base/refusal'
import type { Job } from '@shared/protocol/jobs'

export type Progress = (done: number, total: number) => void

/** Long work that goes on between moves, such as an import or a backup. It takes one at a time. */
export class Jobs {
  private readonly job = shallowRef<Job | null>(null)

  get current(): Job | null {
    return this.job.value
  }

  /** `label` says what is going on: "Importing results". */
  async run<Value>(label: string, work: (progress: Progress) => Promise<Value>): Promise<Value> {
    this.checkIdle()
    this.job.value = { label, progress: null }
    try {
      return await work((done, total) => {
        const progress = Math.floor((100 * done) / Math.max(1, total)) / 100
        if (progress !== this.current?.progress) this.job.value = { label, progress }
      })
    } finally {
      this.job.value = null
    }
  }

  /** For a change that would pull the ground from under a job, such as merging two players. */
  checkIdle(): void {
    if (!this.current) return
    refuse('busy', `Close Call is ${this.current.label.toLowerCase()}. Try again when it is done.`)
  }
}
