#pragma once

#include "Progress.h"

#include <QObject>
#include <QThreadPool>

namespace fyrd {

/// Runs one job at a time off its owner's thread. The newest request wins.
class Background : public QObject {
public:
    /// A job's line back to the owner's thread.
    class Job {
    public:
        const std::stop_token &stop() const { return m_stop; }
        /// Runs \a deliver on the owner's thread, unless the job has been stopped by then.
        void post(const std::function<void()> &deliver) const;
        /// A progress that stops with the job, and posts each share to \a show.
        Progress progress(const std::function<void(double)> &show) const;

    private:
        friend class Background;
        Background *m_owner = nullptr;
        std::stop_token m_stop;
    };

    Background();
    /// Stops the job and waits for it, so a job may refer to whatever outlives this object.
    ~Background() override;

    void run(const std::function<void(const Job &)> &work);
    /// Returns at once. Nothing that the job has posted, or will post, is delivered.
    void stop();

private:
    QThreadPool m_thread;
    std::stop_source m_stop;
};

} // namespace fyrd
