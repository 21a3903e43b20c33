// The session's part in patching the DAT files.
#include "client/patching/cell_fetcher.hpp"
#include "client/patching/patch_download.hpp"

#include "acdream/client/session.hpp"
#include "acdream/core/log.hpp"

namespace acdream::client {

void Session::on(const protocol::PatchOffer& offer) {
    if (state_ != SessionState::checking_dats || dats_accepted_ || download_) {
        return;
    }
    if (!options_.overlay) {
        fail_for_good(
            "the server's DAT files are newer, and there is no folder to keep its patch in");
        return;
    }
    log::info("the server sends a patch of {} bytes", offer.bytes);
    const protocol::DatIterations& held = options_.dat_iterations;
    continue_patch([&] {
        download_ = std::make_shared<PatchDownload>(
            offer,
            std::map<dat::FileKind, std::uint32_t>{{dat::FileKind::portal, held.portal},
                                                   {dat::FileKind::cell, held.cell},
                                                   {dat::FileKind::language, held.language}},
            std::bind_front(&dat::Overlay::store, options_.overlay));
    });
}

void Session::on(const protocol::PatchRecord& record) {
    if (state_ == SessionState::checking_dats && download_ && !download_->is_complete()) {
        continue_patch([&] { download_->add(record); });
    } else if (cell_fetcher_) {
        cell_fetcher_->on_record(record, now_);
    }
}

void Session::on(const protocol::CellRecordRefused& refusal) {
    if (cell_fetcher_) {
        cell_fetcher_->do_without(refusal.id);
    }
}

/// The server never says that it has finished.
void Session::continue_patch(const std::function<void()>& step) {
    try {
        const std::optional<float> before = patch_progress();
        step();
        if (patch_progress() != before) {
            state_entered_at_ = now_;
        }
        if (download_->is_complete()) {
            transmit(protocol::DatCheckDone{});
        }
    } catch (const std::system_error& error) {
        options_.overlay->take_back_stores();
        fail_for_good(fmt::format("the server's patch cannot be saved: {}", error.what()));
    } catch (const std::runtime_error& error) {
        options_.overlay->take_back_stores();
        fail_for_good(fmt::format("the server's patch was refused: {}", error.what()));
    }
}

bool Session::fetch_cells_around(CellId player, int radius) {
    if (!options_.overlay || state_ != SessionState::in_world) {
        return false;
    }
    if (!cell_fetcher_) {
        cell_fetcher_ = std::make_shared<CellFetcher>(*options_.overlay);
    }
    for (const protocol::AskForCellRecord& request :
         cell_fetcher_->requests_due(player, radius, now_)) {
        transmit(request);
    }
    return cell_fetcher_->take_arrival();
}

std::optional<float> Session::patch_progress() const {
    if (state_ == SessionState::checking_dats && download_) {
        return download_->progress();
    }
    return state_ == SessionState::in_world && cell_fetcher_ ? cell_fetcher_->progress()
                                                             : std::nullopt;
}

bool Session::has_outdated_files() const {
    return options_.overlay && options_.overlay->is_outdated();
}

} // namespace acdream::client
