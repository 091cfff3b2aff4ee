#include "Background.h"

#include <QMetaObject>

namespace fyrd {

void Background::Job::post(const std::function<void()> &deliver) const
{
    QMetaObject::invokeMethod(
        m_owner,
        [stop = m_stop, deliver] {
            if (!stop.stop_requested())
                deliver();
        },
        Qt::QueuedConnection);
}

Progress Background::Job::progress(const std::function<void(double)> &show) const
{
    return {m_stop, [job = *this, show](double share) { job.post([=] { show(share); }); }};
}

Background::Background()
{
    m_thread.setMaxThreadCount(1);
}

Background::~Background()
{
    stop();
    m_thread.waitForDone();
}

void Background::run(const std::function<void(const Job &)> &work)
{
    stop();
    m_stop = {};
    Job job;
    job.m_owner = this;
    job.m_stop = m_stop.get_token();
    m_thread.start([work, job] { work(job); });
}

void Background::stop()
{
    m_stop.request_stop();
    m_thread.clear();
}

} // namespace fyrd
